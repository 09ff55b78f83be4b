# yaml-language-server: $schema=../disembark.schema.json
#
# The Kasrkin are in charge range, but there are Cadians in front of them. Can I still get there?
#
# A charge must end engaged with its target and with no other enemy unit.
title: Does the screen stop my charge?
faction: World Eaters

transport: {datasheet: Chaos Rhino, name: Rhino, at: [18, 22]}
passengers: [{datasheet: Khorne Berzerkers, name: Berzerkers, count: 10}]

enemies:
  - {name: Kasrkin, base: 28.5mm, line: {gap: 17, count: 5}}
  - {name: Cadians, base: 25mm, line: {gap: 15.5, count: 14}}

plays:
  - name: With no screen
    with: {enemies.Cadians: null}     # null removes
    steps: [disembark, {move: {toward: Kasrkin}}, {charge: Kasrkin}]

  - name: Past the screen
    steps: [disembark, {move: {toward: Kasrkin}}, {charge: Kasrkin}]

  - name: Into the screen
    steps: [disembark, {move: {toward: Cadians}}, {charge: Cadians}]
