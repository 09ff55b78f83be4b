# yaml-language-server: $schema=../disembark.schema.json
#
# A Drop Pod lands in the first round, and its passengers may charge. How often do they make it?
#
# Everyone must stand more than 8" from the enemy, so the charge needs a 9.
title: A first-turn Drop Pod charge?
faction: Space Marines
round: 1

# By hand, this datasheet's rules are `deepStrike: true` and `arrivesFrom: 1` on the
# transport, and `chargeAfter: [ingress]` on its passengers.
transport: {datasheet: Drop Pod, reserves: true}
passengers: [{datasheet: Assault Intercessor Squad, name: Assault Intercessors, count: 10}]

enemies:
  - name: Guardsmen
    base: 25mm
    at: [[48, 19], [48, 20.5], [48, 22], [48, 23.5], [48, 25]]

plays:
  - name: Drop and charge
    steps: [{ingress: {toward: Guardsmen}}, disembark, {charge: Guardsmen}]

  - name: With a re-roll
    steps: [{ingress: {toward: Guardsmen}}, disembark, {charge: {target: Guardsmen, reroll: command}}]
