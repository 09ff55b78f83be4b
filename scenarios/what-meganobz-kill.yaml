# yaml-language-server: $schema=../disembark.schema.json
#
# Five Meganobz leave their Trukk with a 5" charge on five Terminators. What do they kill, and what hits back?
#
# A unit that charged strikes first. A Terminator has 3 wounds, so it takes two blows of a klaw and one of a saw.
title: What do the Meganobz kill?

transport:
  {name: Trukk, hull: 150x85mm, at: [18, 22], capacity: 12, toughness: 8, wounds: 10, save: 4+, points: 60}

passengers:
  - name: Meganobz
    move: 5
    toughness: 6
    save: 2+
    weapons: [{name: Power klaw, range: melee, attacks: 3, skill: 3+, strength: 10, ap: -2, damage: 2}]
    models: [{name: Meganob, count: 5, wounds: 3, base: 40mm, slots: 2, points: 35}]

enemies:
  - name: Terminators
    base: 40mm
    line: {gap: 12.5, count: 5}
    toughness: 6
    wounds: 3
    save: 2+
    invulnerable: 4+
    points: 190
    weapons: [{name: Power fist, range: melee, attacks: 3, skill: 3+, strength: 8, ap: -2, damage: 2}]

plays:
  - name: Power klaws
    steps: &charge [disembark, {move: {toward: Terminators}}, {charge: Terminators}, fight]

  - name: Twin killsaws
    with:
      passengers.Meganobz.weapons:
        - {name: Twin killsaws, range: melee, attacks: 3, skill: 4+, strength: 10, ap: -2, damage: 3,
           abilities: [Twin-linked]}
    steps: *charge
