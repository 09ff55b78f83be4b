# yaml-language-server: $schema=../disembark.schema.json
#
# Sixteen Hormagaunts have reached the Rhino. How far round it must they spread before a wreck traps the squad?
#
# The arc is centred on the front of the hull, and 360 is a closed ring.
title: Losses by how much of the hull is wrapped

transport: {name: Rhino, hull: 115x75mm, capacity: 12, deadlyDemise: D3, points: 65}

passengers:
  - name: Tactical Squad
    leadership: 6+
    models: [{name: Marine, count: 10, wounds: 2, base: 32mm, points: 14}]

enemies:
  - {name: Hormagaunts, base: 28.5mm, ring: {gap: 2, count: 16}}

plays:
  - name: Wrecked
    steps: [destroyed]

sweep:                    # a sweep may name a key that the file does not give
  enemies.Hormagaunts.ring.arc: {from: 210, to: 360, step: 30}
  rules: [11e, 11e-launch, 10e, 9e]
