# yaml-language-server: $schema=../disembark.schema.json
# Four stands need a lift, and will be fired on as they set off. The truck is quicker, and the tank is tougher.
# The figures for overloading and for riders are made up: take yours from your copy of those optional rules.
title: Overload the truck, or ride on the tank?
rules: cargo-points

carrier: { capacity: 10, movement: 18 }
overload: { extraCapacity: 2, movementCost: 3 }
cohesion: 14 # loading begins on this or less, and a failure loses the turn
die: 20
cargo: # more than 10 points in all take two turns to load
  - { type: personnel, points: 3, count: 4, movement: 6 }

plays:
  - name: The overloaded truck # cargo shares the carrier's result
    steps: [load, { hit: { eliminated: 30%, suppressed: 30% } }]
  - name: Riding the tank
    with: { carrier: { tank: true, movement: 8 }, riders: { capacity: 12 } }
    steps: [load, { hit: { eliminated: 10%, suppressed: 30% } }]
