# yaml-language-server: $schema=../disembark.schema.json
#
# Five Fire Dragons are 19.5" from a Leman Russ. Melta needs them within 6". How do I get them there?
#
# Each model measures its own range. The squad's re-rolls against vehicles, and the Exarch, are left out.
title: Can the Fire Dragons get into melta range?

transport:
  {name: Wave Serpent, hull: 183x115mm, at: [14, 22], capacity: 12, move: 14, keywords: [Vehicle, Fly],
   toughness: 9, wounds: 13, save: 3+, invulnerable: 5+, points: 115}

passengers:
  - name: Fire Dragons
    move: 7
    toughness: 3
    save: 3+
    weapons:              # each model has these
      - {name: Dragon fusion gun, range: 12, attacks: 1, skill: 3+, strength: 9, ap: -4, damage: D6,
         abilities: [Assault, Melta 3]}
    models: [{name: Fire Dragon, count: 5, base: 28.5mm, points: 22}]

enemies:                  # with a Toughness, an enemy can be shot
  - {name: Leman Russ, hull: 120x110mm, at: [39.46, 22], keywords: [Vehicle],
     toughness: 11, wounds: 13, save: 2+, points: 160}

plays:
  # 3" out of the hatch and 7" on foot: in range, but not in half.
  - name: Walk
    steps: [disembark, {move: {toward: Leman Russ}}, {shoot: Leman Russ}]

  # Assault weapons fire after an Advance, and a 4 or more is enough.
  - name: Advance
    steps: [disembark, {advance: {toward: Leman Russ}}, {shoot: Leman Russ}]

  - name: Drive up
    steps:
      - move: {unit: Wave Serpent, toward: Leman Russ}
      - disembark: {toward: Leman Russ}
      - shoot: Leman Russ
