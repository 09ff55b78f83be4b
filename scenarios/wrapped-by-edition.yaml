# yaml-language-server: $schema=../disembark.schema.json
#
# Twenty Hormagaunts ring my Rhino, 2" from the hull, and wreck it. What happens to the squad, edition by edition?
#
# The same unit numbers are used throughout, so that only the rules differ.
title: Wrapped and wrecked, in each edition

transport: {name: Rhino, hull: 115x75mm, capacity: 12, deadlyDemise: D3, points: 65}

passengers:
  - name: Tactical Squad
    leadership: 6+
    models: [{name: Marine, count: 10, wounds: 2, base: 32mm, points: 14}]

enemies:
  - {name: Hormagaunts, base: 28.5mm, ring: {gap: 2, count: 20}}

plays:
  # With no unengaged spot, they are set up engaged.
  - name: 11th edition
    steps: [destroyed]

  # Before the erratum, a model with no unengaged spot was destroyed.
  - name: 11th at launch
    with: {rules: 11e-launch}
    steps: [destroyed]

  # An emergency disembarkation reaches 6", over the ring, and hurts on a 1, 2 or 3.
  - name: 10th edition
    with: {rules: 10e}
    steps: [destroyed]

  # Only 3", and no room means no survivors.
  - name: 9th edition
    with: {rules: 9e}
    steps: [destroyed]
