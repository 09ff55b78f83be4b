# yaml-language-server: $schema=../disembark.schema.json
#
# I will charge next turn. Do I wait behind the ruin, where four lascannons cannot see me, or closer and in the open?
#
# The gunners stand still here. Give them a `move` in their turn to see whether they can find an angle.
title: Stage behind the ruin, or in the open?

transport:
  {name: Rhino, hull: 115x75mm, at: [14, 14], capacity: 12, move: 12,
   toughness: 9, wounds: 10, save: 3+, leadership: 6+, deadlyDemise: D3, points: 75}

passengers:
  - name: Berzerkers
    move: 8
    toughness: 5
    save: 3+
    leadership: 6+
    models: [{name: Berzerker, count: 10, wounds: 2, base: 32mm, points: 17}]

enemies:
  - name: Gunners
    base: 32mm
    at: [[37, 19.6], [37, 21.2], [37, 22.8], [37, 24.4]]
    move: 6
    toughness: 5
    wounds: 2
    save: 3+
    points: 120
    weapons: [{name: Lascannon, range: 48, attacks: 1, skill: 3+, strength: 12, ap: -3, damage: D6+1}]

terrain:
  - area: [[21, 17], [26, 17], [26, 27], [21, 27]]      # hides whatever is behind it
  - wall: [[24, 17.5], [25.5, 17.5], [25.5, 24]]
  - {wall: [[25.5, 25], [25.5, 26.5], [23, 26.5]], light: true}

plays:
  - name: Behind the ruin
    steps:
      - move: {unit: Rhino, to: [18, 22], facing: 0}
      - &reply {enemyTurn: [{shoot: Rhino}]}
      - nextTurn
      - disembark
      - move: {toward: Gunners}
      - charge: Gunners

  - name: Out in the open
    steps:
      - move: {unit: Rhino, to: [25.5, 13], facing: 0}
      - *reply
      - nextTurn
      - {if: aboard, then: [disembark]}
      - move: {toward: Gunners}
      - charge: Gunners
