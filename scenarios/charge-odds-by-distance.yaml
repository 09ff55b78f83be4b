# yaml-language-server: $schema=../disembark.schema.json
#
# How far away can the enemy be for a charge out of a standing Rhino, and how has that changed?
#
# In 11th edition the roll must cover the whole gap. In 10th and 9th it need only reach engagement range,
# so their two curves lie on top of each other, an inch further out.
title: Charge odds by distance, in three editions

transport: {name: Rhino, hull: 115x75mm, at: [14, 22], capacity: 12}

passengers:
  - name: Marines
    move: 6
    models: [{name: Marine, count: 10, wounds: 2, base: 32mm}]

enemies:
  - {name: Guardsmen, base: 25mm, line: {gap: 15, count: 9}}

plays:
  - name: Get out and charge
    steps: [disembark, {move: {toward: Guardsmen}}, {charge: Guardsmen}]

sweep:                    # every combination is run
  enemies.Guardsmen.line.gap: {from: 10, to: 22, step: 1}
  rules: [11e, 10e, 9e]
