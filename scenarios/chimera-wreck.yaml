# yaml-language-server: $schema=../disembark.schema.json
#
# My Chimera is about to die with ten Guardsmen inside. How many walk away, and do they rally?
#
# This is the shortest useful scenario. With no `plays`, it is run as "Destroyed" and
# "Destroyed, then your turn", which adds the battle-shock test in your Command phase.
title: What does a wrecked Chimera cost?

transport:
  name: Chimera
  hull: 121x95mm
  capacity: 12
  deadlyDemise: D3
  points: 75

passengers:
  - name: Cadians
    leadership: 7+
    models:
      - {name: Shock Trooper, count: 10, wounds: 1, base: 25mm, points: 7}
