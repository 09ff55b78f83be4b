# yaml-language-server: $schema=../disembark.schema.json
#
# The enemy is 35.5" from where a Land Raider would start. Drive there over two turns, or come in from reserves?
#
# Passengers cannot charge in the turn that their transport arrives. With Rapid Ingress it arrives in the enemy's.
title: Rapid Ingress, or start on the table?

commandPoints: 1

transport: {name: Land Raider, hull: 170x100mm, at: [6, 22], capacity: 14, move: 12, assaultDisembark: true, points: 245}

passengers:
  - {name: Terminators, move: 5, points: 190, models: [{count: 5, wounds: 3, base: 40mm, slots: 2}]}

enemies:
  - {name: Gunline, base: 25mm, line: {gap: 35.5, count: 9}}

plays:
  - name: Start on the table
    steps:
      - move: {unit: Land Raider, toward: Gunline, facing: 0}
      - nextTurn
      - move: {unit: Land Raider, toward: Gunline, facing: 0}
      - disembark
      - charge

  - name: Arrive next turn
    with: {transport.reserves: true}
    steps: [nextTurn, {ingress: {toward: Gunline}}, disembark, charge]

  - name: Rapid Ingress
    with: {transport.reserves: true}
    steps:
      - enemyTurn: [{use: Rapid Ingress}, {ingress: {unit: Land Raider, toward: Gunline}}]
      - nextTurn
      - move: {unit: Land Raider, toward: Gunline}
      - disembark
      - charge
