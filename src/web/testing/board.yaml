title: Get out and charge, or wait?

transport:
  { name: Rhino, hull: 115x75mm, at: [21, 22], capacity: 12, move: 12, toughness: 9, wounds: 10, save: 3+, points: 75 }

passengers:
  - name: Berzerkers
    move: 8
    toughness: 4
    save: 3+
    weapons: [{ name: Axe, range: melee, attacks: 3, skill: 3+, strength: 5, ap: -1, damage: 1 }]
    models: [{ name: Berzerker, count: 5, wounds: 2, base: 32mm, points: 18 }]

enemies:
  - name: Guardsmen
    base: 25mm
    toughness: 3
    save: 5+
    points: 35
    weapons: [{ name: Lasgun, range: 24, attacks: 1, skill: 4+, strength: 3, damage: 1 }]
    # paced out
    line: { gap: 17, count: 5, bearing: 0 } # about

plays:
  - name: Charge now
    steps: [disembark, { move: { toward: Guardsmen } }, { charge: Guardsmen }]
  - name: Wrecked first
    steps: [destroyed, nextTurn]
