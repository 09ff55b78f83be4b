import { bodyOf, engagementRange, farthestFrom, gap, isCoherent, isOnTable, terrainBody } from "./ruler.ts";

/** The rules' tolerance, and as much again for ovals, which both sides draw as polygons. */
const SLACK = 0.003;

export function enemyBodies({ setup }, name) {
  return setup.enemies
    .filter((unit) => name === undefined || unit.name === name)
    .flatMap(({ footprint, at }) => at.map(({ x, y, facing }) => bodyOf(footprint, [x, y], facing)));
}

export function modelBodies({ setup }, table) {
  return table.models.map((model) => {
    const profile = setup.passengers
      .find(({ name }) => name === model.unit)
      .models.find(({ name }) => name === model.name);
    return { ...model, profile, ...bodyOf(profile.footprint, model.at, model.facing) };
  });
}

export function hullBodies({ setup }, table) {
  return table.transports.map((hull) => {
    const { profile } = setup.transports.find(({ name }) => name === hull.name);
    return { ...hull, profile, ...bodyOf(profile.footprint, hull.at, hull.facing) };
  });
}

export const isEngaged = (play, body) =>
  enemyBodies(play).some((enemy) => gap(body, enemy) < engagementRange(play.rules) - SLACK);

/** What is wrong with where things stand, whatever step put them there. */
export function standingFaults(play, table) {
  const { setup } = play;
  const ours = [...modelBodies(play, table), ...hullBodies(play, table)];
  const friends = setup.friends.flatMap(({ footprint, at }) =>
    at.map(({ x, y, facing }) => bodyOf(footprint, [x, y], facing)),
  );
  const fixed = [...enemyBodies(play), ...friends, ...setup.terrain.map(terrainBody)];
  return ours.flatMap((body, i) => [
    ...(isOnTable(body, setup.table, SLACK) ? [] : [`${body.name} is off the table`]),
    ...([...fixed, ...ours.slice(0, i)].some((other) => gap(body, other) < -SLACK)
      ? [`${body.name} overlaps something`]
      : []),
  ]);
}

export function coherencyFaults(play, models) {
  const units = [...new Set(models.map(({ unit }) => unit))];
  const isWhole = (name) =>
    isCoherent(
      models.filter(({ unit }) => unit === name),
      play.rules,
      SLACK,
    );
  return units.filter((name) => !isWhole(name)).map((name) => `${name} is out of coherency`);
}

/** What is wrong with models that have just been set up round the first transport, where it started. */
export function setUpFaults(play, table, distance) {
  const [{ profile, at }] = play.setup.transports;
  const hull = bodyOf(profile.footprint, [at.x, at.y], at.facing);
  const models = modelBodies(play, table);
  const isInZone = (body) =>
    2 * body.radius > distance ? gap(body, hull) <= 1 + SLACK : farthestFrom(body, hull) <= distance + SLACK;
  return [
    ...standingFaults(play, table),
    ...coherencyFaults(play, models),
    ...models.filter((body) => gap(body, hull) < -SLACK).map(({ name }) => `${name} overlaps the hull`),
    ...models.filter((body) => !isInZone(body)).map(({ name }) => `${name} is not wholly within ${distance}"`),
  ];
}
