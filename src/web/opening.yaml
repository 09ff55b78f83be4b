title: Get out and charge, or drive up?
faction: World Eaters

transport: { datasheet: Chaos Rhino, at: [21, 22], facing: 0 }

passengers:
  - { datasheet: Khorne Berzerkers, count: 10, leaders: [Master of Executions] }

enemies:
  - { datasheet: Intercessor Squad, faction: Space Marines, name: Intercessors, count: 5, at: [42, 22] }
  - { datasheet: Eradicator Squad, faction: Space Marines, name: Eradicators, count: 3, at: [46, 30] }

terrain:
  - area: [[28, 27], [35, 27], [35, 33], [28, 33]]
  - wall: [[28.5, 32.5], [28.5, 27.5], [34.5, 27.5]]
  - area: [[26, 10], [33, 10], [33, 15], [26, 15]]
  - { wall: [[26.5, 14.5], [32.5, 14.5]], light: true }

plays:
  - name: Charge now
    steps:
      - disembark
      - move: { toward: Intercessors }
      - charge: Intercessors
      - fight
  - name: Drive up first
    steps:
      - move: { unit: Chaos Rhino, toward: Intercessors }
      - enemyTurn: [{ shoot: { target: Chaos Rhino } }]
      - nextTurn
      - disembark
      - move: { toward: Intercessors }
      - charge: Intercessors
      - fight
