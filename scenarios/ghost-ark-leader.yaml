# yaml-language-server: $schema=../disembark.schema.json
#
# A Ghost Ark takes ten Warriors and one Character. Which Character gets more of them out of a wreck?
#
# The Technomancer gives the whole unit Feel No Pain 5+, which works against hazard rolls and the explosion.
title: Technomancer or Overlord in the Ghost Ark?

transport:
  name: Ghost Ark
  base: 60mm              # its flying base; the hull overhangs it
  keywords: [Vehicle, Fly]
  capacity:               # an eleventh Warrior, or a second Character, is refused
    - {keywords: [Necron Warriors], models: 10}
    - {keywords: [Character], models: 1}
  deadlyDemise: D3
  points: 100

passengers:
  - name: Warriors
    move: 5
    models:
      - {name: Warrior, count: 10, base: 32mm, points: 8.5, keywords: [Necron Warriors]}
      - {name: Overlord, character: true, wounds: 6, base: 40mm, points: 90, leadership: 6+}

plays:
  - name: Overlord
    steps: [destroyed]

  - name: Technomancer
    with:                 # this play's changes, by path; a list's items are picked by name
      passengers.Warriors.feelNoPain: 5+
      passengers.Warriors.models.Overlord:
        {name: Technomancer, character: true, wounds: 4, base: 50mm, points: 80, leadership: 6+}
    steps: [destroyed]
