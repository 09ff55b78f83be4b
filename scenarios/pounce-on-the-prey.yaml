# yaml-language-server: $schema=../disembark.schema.json
#
# Incubi who get out after their Raider moves cannot charge, unless a Stratagem lets them. What does the point buy?
#
# "disembark find skysplinter" lists the detachment's rules.
title: Pounce on the Prey, or walk?

faction: Drukhari
detachment: Skysplinter Assault
commandPoints: 1

transport: {datasheet: Raider, at: [14, 22]}
passengers: [{datasheet: Incubi, count: 5}]

enemies:
  - {name: Guardsmen, base: 25mm, line: {gap: 20.5, count: 9}}

plays:
  - name: Get out and walk
    steps: [disembark, {move: {toward: Guardsmen}}, charge]

  - name: Fly up and pounce
    steps: [{move: {unit: Raider, toward: Guardsmen, facing: 0}}, disembark, {use: Pounce on the Prey}, charge]
