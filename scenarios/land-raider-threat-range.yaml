# yaml-language-server: $schema=../disembark.schema.json
#
# Terminators can charge out of a Land Raider after it moves. What is their threat range, and what is +1 to charge worth?
#
# The tank drives 10" and the ramp gives 3" more. Two swept numbers make a map of the odds.
title: A Land Raider's threat range
faction: Space Marines

transport: {datasheet: Land Raider, at: [12, 22]}
passengers: [{datasheet: Terminator Squad, name: Terminators, count: 5}]

enemies:
  - {name: Guardsmen, base: 25mm, line: {gap: 20, count: 9}}

plays:
  - name: Down the ramp
    steps:
      - move: {unit: Land Raider, toward: Guardsmen}
      - disembark
      - charge: {target: Guardsmen, reroll: command}

sweep:
  enemies.Guardsmen.line.gap: {from: 17, to: 25, step: 1}
  plays.Down the ramp.steps.charge.bonus: [0, 1, 2]     # a step is picked by its verb
