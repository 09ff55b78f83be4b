# yaml-language-server: $schema=../disembark.schema.json
#
# Five Berzerkers and a leader are in a Rhino that the Eradicators can see. Getting out leaves a 9" charge, with
# Hellblasters waiting if it fails. What is the best play?
#
# `disembark advise` finds it, and plays the enemy's reply. It needs no `plays`: the one here is ranked among those found.
title: Roll the long charge, or hide for a turn?
layout: bm-take-vs-take-02      # a tournament table; `disembark find layout` lists them

transport: {datasheet: Chaos Rhino, faction: World Eaters, name: Rhino, at: [26, 12.5]}

passengers:
  - {datasheet: Khorne Berzerkers, faction: World Eaters, name: Berzerkers, count: 5, leaders: [Master of Executions]}

enemies:
  - {datasheet: Hellblaster Squad, name: Hellblasters, count: 5, at: [51, 19]}
  - {datasheet: Eradicator Squad, name: Eradicators, count: 3, at: [49.5, 11]}

plays:
  - name: Charge now
    steps: [disembark, {move: {toward: Eradicators}}, {charge: Eradicators}, fight]
