# yaml-language-server: $schema=../disembark.schema.json
# Troops who meet bad weather count at half value for 24 hours. Is it worth waiting for them to recover?
title: March at once, or rest on the beach?
rules: naval-landing

men: 800 # they embark and land at 100 an hour
badWeather: 30% # on each passage; the game gives no figure, so this is your estimate

plays:
  - name: March at once # 8 hours to land and 4 to march: too soon to have recovered
    steps: [embark, { sail: 36 }, land, { march: 12 }]
  - name: Rest first
    steps: [embark, { sail: 36 }, land, { wait: 12 }, { march: 12 }]
