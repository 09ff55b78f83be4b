# yaml-language-server: $schema=../disembark.schema.json
#
# Ten Berzerkers start 19.5" from a gun line. It fires four lascannons at them, and then it is my turn.
# Which ride gets them into combat, and how many points does each put at risk?
title: Rhino, Land Raider, or walk?

transport:
  {name: Rhino, hull: 115x75mm, at: [10, 22], capacity: 12, move: 12,
   toughness: 9, wounds: 10, save: 3+, deadlyDemise: D3, points: 75}

passengers:
  - name: Berzerkers
    move: 8
    toughness: 4
    save: 3+
    leadership: 6+
    models: [{name: Berzerker, count: 10, wounds: 2, base: 32mm, points: 16}]

enemies:
  - {name: Gun line, base: 32mm, line: {gap: 19.5, count: 9}}

plays:
  - name: Rhino
    steps:
      - attack:
          target: Rhino
          weapons: &lascannons
            - {name: Lascannon, count: 4, attacks: 1, skill: 3+, strength: 12, ap: -3, damage: D6+1}
      - nextTurn
      - disembark
      - move: {toward: Gun line}
      - charge: Gun line

  - name: Land Raider
    with:                 # a whole new transport; its ramp allows a charge after it moves
      transport:
        {name: Land Raider, hull: 170x100mm, at: [8.92, 22], capacity: 14, move: 10, assaultDisembark: true,
         toughness: 12, wounds: 16, save: 2+, deadlyDemise: D6, points: 220}
    steps:
      - attack: {target: Land Raider, weapons: *lascannons}
      - nextTurn
      - move: {unit: Land Raider, toward: Gun line}
      - disembark
      - move: {toward: Gun line}      # only if they were wrecked, and so are already on foot
      - charge: Gun line

  - name: Walk
    with:                 # no transport: two ranks stand where the front of the hull was
      transport: null
      passengers.Berzerkers.at:
        [[11.63, 19], [11.63, 20.5], [11.63, 22], [11.63, 23.5], [11.63, 25],
         [10.13, 19], [10.13, 20.5], [10.13, 22], [10.13, 23.5], [10.13, 25]]
    steps:
      - attack: {target: Berzerkers, weapons: *lascannons}
      - nextTurn
      - move: {toward: Gun line}
      - charge: Gun line
