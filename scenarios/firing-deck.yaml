# yaml-language-server: $schema=../disembark.schema.json
#
# Two of my ten Intercessors can shoot from the Rhino's hatch. Outside, all ten can, but so can the Hellblasters.
#
# `enemyTurn` plays their reply, with whoever is left.
title: Fire from the deck, or get out?

transport:
  {name: Rhino, hull: 115x75mm, at: [18, 22], capacity: 12, firingDeck: 2,
   toughness: 9, wounds: 10, save: 3+, deadlyDemise: D3, points: 70}

passengers:
  - name: Intercessors
    toughness: 5
    save: 3+
    weapons:
      - {name: Bolt rifle, range: 24, attacks: 2, skill: 3+, strength: 5, ap: -1, damage: 1, abilities: [Rapid Fire 1]}
    models: [{name: Intercessor, count: 10, wounds: 2, base: 32mm, points: 17}]

enemies:
  - name: Hellblasters
    base: 32mm
    line: {gap: 17, count: 5}
    toughness: 5
    wounds: 2
    save: 3+
    points: 115           # for the whole unit
    weapons:
      - {name: Plasma incinerator, range: 24, attacks: 2, skill: 3+, strength: 7, ap: -2, damage: 2,
         abilities: [Rapid Fire 1]}

plays:
  - name: Fire from the deck
    steps:
      - shoot: {unit: Rhino, target: Hellblasters}
      - enemyTurn: [{shoot: Rhino}]

  - name: Get out
    steps:
      - disembark: {toward: Hellblasters}
      - shoot: {unit: Intercessors, target: Hellblasters}
      - enemyTurn: [{shoot: Intercessors}]
