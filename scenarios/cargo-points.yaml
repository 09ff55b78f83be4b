# yaml-language-server: $schema=../disembark.schema.json
# A fourth stand fits only under the optional rule for overloading. What does it cost to take it?
title: Leave a stand behind, or overload the truck?
rules: cargo-points

carrier: { capacity: 10, movement: 12 }
cohesion: 14 # loading begins on this or less, and a failure loses the turn
die: 20
cargo:
  - { type: personnel, points: 3, count: 3, movement: 6 }

plays:
  - name: Taking three stands
    steps: [load]
  - name: Taking four stands # more than 10 points take two turns to load
    with:
      cargo: [{ type: personnel, points: 3, count: 4, movement: 6 }]
      overload: { extraCapacity: 2, movementCost: 3 } # take these from your own copy of the rule
    steps: [load]
