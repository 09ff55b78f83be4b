# yaml-language-server: $schema=../disembark.schema.json
#
# Turn three. Four of ten Berzerkers are left, in a Rhino with three wounds, and two lascannons can see it.
# Do they stay in?
#
# Four of ten is below half strength, so on the table they test for battle-shock every turn. Aboard, they do not.
# The Rhino is below half its wounds, and tests too.
title: Four left, in a damaged hull
round: 3

transport:
  {name: Rhino, hull: 115x75mm, at: [30, 22], capacity: 12, oc: 2, leadership: 6+, points: 75,
   toughness: 9, wounds: 10, woundsLeft: 3, save: 3+, deadlyDemise: D3}

passengers:
  - name: Berzerkers
    leadership: 6+
    oc: 2
    startingCount: 10
    models:
      - {name: Berzerker, count: 3, wounds: 2, base: 32mm, points: 16}
      - {name: Wounded Berzerker, wounds: 2, woundsLeft: 1, base: 32mm, points: 16}

objectives:
  - {name: Centre, at: [30, 22], radius: 3.8}

plays:
  - name: Stay in
    steps:
      - &lascannons
        attack:
          target: Rhino
          weapons: [{name: Lascannon, count: 2, attacks: 1, skill: 3+, strength: 12, ap: -3, damage: D6+1}]
      - nextTurn

  - name: Get out
    steps: [{disembark: {toward: Centre}}, *lascannons, nextTurn]
