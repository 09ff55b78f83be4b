# yaml-language-server: $schema=../disembark.schema.json
#
# Ten Infernus Marines will fire Overwatch at my five Assault Intercessors. Does that stop the charge?
#
# Casualties come off the back, so the charge gets no longer. It fails only if nobody is left to make it.
title: Does Overwatch stop my charge?
faction: Space Marines

transport: {datasheet: Impulsor, at: [18, 22]}
passengers: [{datasheet: Assault Intercessor Squad, name: Assault Intercessors, count: 5}]

enemies:
  - {name: Infernus Squad, base: 32mm, line: {gap: 15.5, count: 10}}

plays:
  - name: No Overwatch
    steps: [disembark, {move: {toward: Infernus Squad}}, {charge: Infernus Squad}]

  - name: Into the flames
    steps:
      - disembark
      - move: {toward: Infernus Squad}
      - attack:
          target: Assault Intercessors
          overwatch: true             # hits only on a 6, unless the weapon is Torrent
          weapons: [{name: Pyreblaster, count: 10, attacks: D6, strength: 5, ap: 0, damage: 1, abilities: [Torrent]}]
      - charge: Infernus Squad
