# yaml-language-server: $schema=../disembark.schema.json
#
# Twenty Boyz need a ride, and four lascannons are waiting. Two Trukks, or one Battlewagon?
# And if one Trukk explodes, will it set off the damaged one beside it?
title: Two Trukks or one Battlewagon?

transports:
  - &trukk
    name: Red Trukk
    hull: 150x85mm        # an estimate: measure your own
    at: [20, 24]
    capacity: 12
    toughness: 8
    wounds: 10
    save: 4+
    invulnerable: 6+
    deadlyDemise: D3
    points: 60
  - {<<: *trukk, name: Blue Trukk, at: [20, 20], woundsLeft: 2}   # the same, but for these

passengers:
  - name: Red mob
    in: Red Trukk
    points: 75            # for the whole unit
    models: &boyz
      - {name: Boy, count: 9, base: 32mm}
      - {name: Boss Nob, wounds: 3, base: 32mm}
  - {name: Blue mob, in: Blue Trukk, points: 75, models: *boyz}

plays:
  - name: Trukks side by side
    steps:
      - &shoot
        attack:
          target: Red Trukk
          weapons: &lascannons
            - {name: Lascannon, count: 4, attacks: 1, skill: 3+, strength: 12, ap: -3, damage: D6+1}

  - name: Trukks apart    # more than 6", so out of the blast
    with: {transports.Blue Trukk.at: [20, 13]}
    steps: [*shoot]

  - name: Battlewagon
    with:
      transports:
        - {name: Battlewagon, hull: 185x110mm, at: [20, 22], capacity: 22,
           toughness: 10, wounds: 16, save: 3+, invulnerable: 6+, deadlyDemise: D6, points: 150}
      passengers.Red mob.in: Battlewagon
      passengers.Blue mob.in: Battlewagon
    steps:
      - attack: {target: Battlewagon, weapons: *lascannons}
