# yaml-language-server: $schema=../disembark.schema.json
#
# Up close I should charge now, and far away I should drive first. Where is the line?
#
# Driving first costs a turn, in which the Rhino is taken to be wrecked four times in ten.
title: From how far should I drive first?
faction: World Eaters

transport: {datasheet: Chaos Rhino, name: Rhino, at: [12, 22]}
passengers: [{datasheet: Khorne Berzerkers, name: Berzerkers, count: 10}]

enemies:
  - {name: Guardsmen, base: 25mm, line: {gap: 17, count: 9}}

plays:
  - name: Charge now
    steps: [disembark, {move: {toward: Guardsmen}}, {charge: Guardsmen}]

  - name: Drive first
    steps:
      - move: {unit: Rhino, toward: Guardsmen}
      - destroyed: {chance: 0.4}
      - nextTurn
      - disembark
      - move: {toward: Guardsmen}
      - charge: Guardsmen

sweep:
  enemies.Guardsmen.line.gap: {from: 12, to: 24, step: 1}
