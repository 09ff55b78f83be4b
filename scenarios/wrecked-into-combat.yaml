# yaml-language-server: $schema=../disembark.schema.json
#
# My Rhino was wrapped and wrecked, and five Plague Marines are engaged inside the ring. Can they fall back next turn?
#
# The wreck leaves a hole in the middle, just big enough for an Ordered Retreat. But if they are still
# battle-shocked it is a Desperate Escape, with a second hazard roll for every model.
title: Wrecked into combat. Stay, or fall back?
faction: Death Guard

transport: {datasheet: Chaos Rhino, name: Rhino}
passengers: [{datasheet: Plague Marines, count: 5}]

enemies:
  - {name: Hormagaunts, base: 28.5mm, ring: {gap: 2, count: 20}}

plays:
  - name: Stay and fight  # with no `fight` step, so the verdict gives it no credit for losing less
    steps: [destroyed, nextTurn, stay]

  - name: Fall back
    steps: [destroyed, nextTurn, fallBack]
