import { bodyOf, engagementRange, farthestFrom, gap, isCoherent, isOnTable, terrainBody } from "./ruler.ts";

/** The rules' tolerance, and as much again for ovals, which both sides draw as polygons. */
const SLACK = 0.003;

/** Where a unit's models stand as the play starts. */
function startingBodies({ models, start }) {
  const footprints = models.flatMap(({ footprint, count }) => new Array(count).fill(footprint));
  return start.at.map(({ x, y, facing }, i) => bodyOf(footprints[i], [x, y], facing));
}

/** For enemies who are mere obstacles, and so stay where they start. */
export function enemyBodies({ setup }, name) {
  return setup.enemies.filter((unit) => name === undefined || unit.name === name).flatMap(startingBodies);
}

/** The models that a replay shows, of the units in one of the set-up's lists. */
export function bodiesIn(units, views = []) {
  return views.map((view) => {
    const { models } = units.find(({ name }) => name === (view.unit ?? view.name));
    const profile = models.find(({ name }) => name === view.name) ?? models[0];
    return { unit: view.name, ...view, profile, ...bodyOf(profile.footprint, view.at, view.facing) };
  });
}

export const modelBodies = ({ setup }, table) => bodiesIn(setup.passengers, table.models);
export const hullBodies = ({ setup }, table) => bodiesIn(setup.transports, table.transports);

export const isEngaged = (play, body) =>
  enemyBodies(play).some((enemy) => gap(body, enemy) < engagementRange(play.rules) - SLACK);

/** What is wrong with where things stand, whatever step put them there. */
export function standingFaults(play, table) {
  const { setup } = play;
  const ours = [...modelBodies(play, table), ...hullBodies(play, table)];
  const friends = setup.friends.flatMap(startingBodies);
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
  const [hull] = startingBodies(play.setup.transports[0]);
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
