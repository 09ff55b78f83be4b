# yaml-language-server: $schema=../disembark.schema.json
#
# The objective is nearly 19" from my Impulsor. Can I put Intercessors on it this turn?
#
# An Impulsor lets its passengers out after it Advances: 12" and a D6, then 3" out from the hull, which turns
# to lead with a corner.
title: Can the Impulsor reach the objective this turn?
faction: Space Marines

transport: {datasheet: Impulsor, at: [10, 22]}
passengers: [{datasheet: Intercessor Squad, name: Intercessors, count: 5}]

objectives:
  - {name: Centre, at: [35.5, 22], radius: 3.8}   # a base that touches the circle is in range

plays:
  - name: Drive
    steps: [{move: {unit: Impulsor, toward: Centre}}, {disembark: {toward: Centre}}]

  - name: Advance
    steps: [{advance: {unit: Impulsor, toward: Centre}}, {disembark: {toward: Centre}}]

  - name: Advance with a re-roll      # used on a 1, 2 or 3
    steps: [{advance: {unit: Impulsor, toward: Centre, reroll: command}}, {disembark: {toward: Centre}}]
