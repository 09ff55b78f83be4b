/** A function of many numbers that is to be brought down. */
export interface Slope {
  /** Gives the height at `x` and fills in the gradient. */
  measure(x: Float64Array, gradient: Float64Array): number;
  /** Whether the point last measured is low enough. */
  readonly solved: boolean;
}

const MEMORY = 6;
const MOST_STEPS = 400;
const MOST_HALVINGS = 12;

/** A descent that loses less than this share of its height over `PATIENCE` steps is stuck. */
const STALL = 0.02;
const PATIENCE = 8;

/** A descent is expected to keep its pace for no more than this many such spells. */
const OUTLOOK = 4;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Adds a multiple of one vector to `sum`, and in the same pass takes the dot product of the result with another. */
function addThenDot(sum: Float64Array, times: number, vector: Float64Array, other: Float64Array): number {
  let product = 0;
  for (let i = 0; i < sum.length; i++) {
    const value = sum[i] + times * vector[i];
    sum[i] = value;
    product += other[i] * value;
  }
  return product;
}

interface Lesson {
  readonly moved: Float64Array;
  readonly bent: Float64Array;
  curvature: number;
  weight: number;
}

/**
 * The two-loop recursion: turns the gradient into a step that allows for the curvature seen so far. Gives how fast the
 * height falls along it.
 */
function steer(step: Float64Array, gradient: Float64Array, lessons: readonly Lesson[]): number {
  const last = lessons.at(-1);
  step.set(gradient);
  let product = last ? dot(last.moved, step) : 0;
  for (let i = lessons.length - 1; i >= 0; i--) {
    const lesson = lessons[i];
    lesson.weight = product / lesson.curvature;
    product = addThenDot(step, -lesson.weight, lesson.bent, lessons[Math.max(0, i - 1)].moved);
  }
  const scale = last ? last.curvature / dot(last.bent, last.bent) : 0.25;
  for (let i = 0; i < step.length; i++) step[i] *= scale;
  product = dot(last ? lessons[0].bent : gradient, step);
  for (let i = 0; i < lessons.length; i++) {
    const { moved, curvature, weight } = lessons[i];
    const next = i + 1 < lessons.length ? lessons[i + 1].bent : gradient;
    product = addThenDot(step, weight - product / curvature, moved, next);
  }
  return product;
}

/**
 * Descends by L-BFGS from `x`, in place, until the slope is solved or the descent is stuck, or is slowing too much to
 * get below `toBeat`. Gives the last height.
 */
export function minimise(slope: Slope, x: Float64Array, toBeat: number = Infinity): number {
  // One allocation for every vector: typed arrays are slow to make, and this runs thousands of times.
  const pool = new Float64Array((2 * MEMORY + 4) * x.length);
  const vector = (n: number): Float64Array => pool.subarray(n * x.length, (n + 1) * x.length);
  const [gradient, nextGradient, next, step] = [0, 1, 2, 3].map(vector);
  const spare = Array.from({ length: MEMORY }, (_, i): Lesson => {
    return { moved: vector(4 + 2 * i), bent: vector(5 + 2 * i), curvature: 1, weight: 0 };
  });
  const lessons: Lesson[] = [];
  let height = slope.measure(x, gradient);
  let earlier = height;
  for (let steps = 1; steps <= MOST_STEPS && !slope.solved; steps++) {
    const fall = steer(step, gradient, lessons);
    let nextHeight = Infinity;
    for (let halvings = 0, stride = 1; !(nextHeight <= height - 2e-4 * stride * fall); halvings++, stride /= 2) {
      if (halvings === MOST_HALVINGS || !(fall > 0)) return height;
      for (let i = 0; i < x.length; i++) next[i] = x[i] - stride * step[i];
      nextHeight = slope.measure(next, nextGradient);
    }
    const lesson = (spare.pop() ?? lessons.shift()) as Lesson;
    for (let i = 0; i < x.length; i++) {
      lesson.moved[i] = next[i] - x[i];
      lesson.bent[i] = nextGradient[i] - gradient[i];
    }
    lesson.curvature = dot(lesson.moved, lesson.bent);
    (lesson.curvature > 1e-18 ? lessons : spare).push(lesson);
    x.set(next);
    gradient.set(nextGradient);
    height = nextHeight;
    if (steps % PATIENCE > 0) continue;
    if (height > earlier * (1 - STALL) || height * (height / earlier) ** OUTLOOK > toBeat) break;
    earlier = height;
  }
  return height;
}
