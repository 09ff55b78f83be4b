# yaml-language-server: $schema=../disembark.schema.json
#
# Ten Cadians hold the objective, with 20 Objective Control to my Intercessors' 10. Can I take it this turn?
#
# Six of them have to die.
title: Can I clear the objective?

transport:
  {name: Rhino, hull: 115x75mm, at: [17, 22], capacity: 12, toughness: 9, wounds: 10, save: 3+, points: 70}

passengers:
  - name: Intercessors
    move: 6
    toughness: 5
    save: 3+
    oc: 2
    weapons:
      - {name: Bolt rifle, range: 24, attacks: 2, skill: 3+, strength: 5, ap: -1, damage: 1, abilities: [Rapid Fire 1]}
      - {name: Knives and fists, range: melee, attacks: 3, skill: 3+, strength: 5, damage: 1}
    models: [{name: Intercessor, count: 5, wounds: 2, base: 32mm, points: 17}]

enemies:
  - name: Cadians
    base: 25mm
    count: 10
    at: [34, 22]          # with one point, a unit stands in a block round it
    toughness: 3
    wounds: 1
    save: 5+
    oc: 2
    points: 70
    weapons: [{name: Close combat weapon, range: melee, attacks: 1, skill: 4+, strength: 3, damage: 1}]

objectives:
  - {name: Centre, area: [[26, 17], [37, 17], [37, 27], [26, 27]]}

plays:
  - name: Shoot
    steps: [disembark, {move: {toward: Cadians}}, {shoot: Cadians}]

  - name: Shoot and charge
    steps: [disembark, {move: {toward: Cadians}}, {shoot: Cadians}, {charge: Cadians}, fight]
