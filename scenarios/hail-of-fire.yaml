# yaml-language-server: $schema=../disembark.schema.json
# Two transports will come under fire on the last stretch. What does the route cost the teams inside?
title: Through the village, or across the field?
rules: hail-of-fire

transports: 2
capacity: 3 # teams in each, from 2 to 4
teams: 5
towedGuns: 1 # each transport may also tow a gun
firePoints: 2 # Received Fire Points a team; a later printing has 1

plays:
  - name: Through the village # a team is killed on a 1, and suppressed on a 2 or 3
    steps: [{ destroyed: { hardCover: true } }]
  - name: Across the field # a team is killed on a 1 or 2, and suppressed on a 3
    steps: [{ destroyed: { hardCover: false } }]
