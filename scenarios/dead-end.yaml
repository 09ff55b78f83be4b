# yaml-language-server: $schema=../disembark.schema.json
#
# My Rhino has backed into an alley no wider than itself. What does it cost to get out here?
#
# Seven bases do not fit within 3" of the front, so this is a Combat disembark: 6", hazard rolls and battle-shock.
title: Get out in the alley, or drive clear first?
faction: Death Guard

transport: {datasheet: Chaos Rhino, name: Rhino, at: [20, 22]}
passengers: [{datasheet: Plague Marines, count: 7}]

terrain:                  # one solid building, with an alley 3" wide cut into it
  - impassable: [[14, 14], [29, 14], [29, 20.5], [17.7, 20.5], [17.7, 23.5], [29, 23.5], [29, 30], [14, 30]]

plays:
  - name: Get out here
    steps: [disembark]

  - name: Drive clear first
    steps: [{move: {unit: Rhino, to: [32, 22]}}, disembark]
