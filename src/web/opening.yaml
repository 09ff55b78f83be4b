title: Get out and charge, or drive up?

transport:
  name: Rhino
  hull: 115x75mm
  at: [21, 22]
  facing: 0
  capacity: 12
  move: 12
  toughness: 9
  wounds: 10
  save: 3+
  deadlyDemise: D3
  points: 85

passengers:
  - name: Berzerkers
    move: 8
    toughness: 4
    save: 3+
    leadership: 6+
    oc: 2
    models:
      - { name: Berzerker, count: 10, wounds: 2, base: 32mm, points: 18 }
      - { name: Master of Executions, character: true, wounds: 4, base: 40mm, points: 60, oc: 1 }

enemies:
  - name: Guardsmen
    base: 25mm
    line: { gap: 17, count: 10, bearing: 0 }

terrain:
  - wall: [[28, 34], [28, 30], [34, 30]]
  - wall: [[26, 14], [32, 14], [32, 10]]

plays:
  - name: Charge now
    steps: [disembark, { move: { toward: Guardsmen } }, { charge: Guardsmen }]
  - name: Drive up first
    steps:
      - move: { unit: Rhino, toward: Guardsmen }
      - nextTurn
      - disembark
      - move: { toward: Guardsmen }
      - charge: Guardsmen
  - name: Wrecked first
    steps: [destroyed, nextTurn, { move: { toward: Guardsmen } }, { charge: Guardsmen }]
