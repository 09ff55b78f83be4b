# yaml-language-server: $schema=../disembark.schema.json
#
# Four lascannons can see my Chimera, and ten Intercessors can see whoever is outside it.
# Are the Guardsmen safer inside or out?
#
# Inside, they are shot only if the Chimera dies first, but then they take hazard rolls too.
title: Is it safer inside or out?
faction: Astra Militarum

transport: {datasheet: Chimera}
passengers: [{datasheet: Cadian Shock Troops, name: Cadians, count: 10}]

plays:
  - name: Stay in
    steps:
      - &lascannons       # a YAML anchor: *lascannons repeats this step
        attack:
          target: Chimera
          weapons: [{name: Lascannon, count: 4, attacks: 1, skill: 3+, strength: 12, ap: -3, damage: D6+1}]
      - &rifles           # skipped while the Cadians are aboard
        attack:
          target: Cadians
          weapons: [{name: Bolt rifle, count: 10, attacks: 2, skill: 3+, strength: 4, ap: -1, damage: 1}]

  - name: Get out
    steps: [disembark, *lascannons, *rifles]
