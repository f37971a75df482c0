// Liquid State Machines. Units are ms, mV, nA and Hz; docs/liquid.md has the model.
import type { Coordinates } from './data.ts';

/** Rows of `dims` numbers, row after row. */
export interface NumberRows {
  points: Float64Array;
  dims: number;
}

/** Spikes in order of time. In a liquid's output each neuron is a channel. */
export interface SpikeTrains {
  channels: number;
  duration: number;
  spikes: { time: Float64Array | number[]; channel: Int32Array | number[] };
}

export interface CircuitOptions {
  /** 135 (the default) to 10,000. */
  neurons?: number;
  /** Unconnected columns that share the neurons equally. Default 1. */
  columns?: number;
  /** The paper's lambda, in grid cells. Default 2. */
  range?: number;
  /** Multiplies the weights between neurons. Default 1. */
  weightScale?: number;
  /** Default 0.2. */
  inhibitoryShare?: number;
  /** Default true. Static synapses get 0.15 of the weight. */
  dynamicSynapses?: boolean;
  /** Default true. Without loops a synapse leads only to a later neuron. */
  loops?: boolean;
  /** Input channels, 1 (the default) to 256. */
  channels?: number;
  /** Default 'paper'. */
  inputStyle?: 'paper' | 'memory' | 'speech';
  /** The chance that a channel reaches a neuron. Default 0.3. */
  inputShare?: number;
  /** Multiplies the input weights. Default 1. */
  inputScale?: number;
  /** 0.01 to 1. Default 0.5. */
  timeStep?: number;
  seed?: number;
}

/** One array for each field. `use`, `depression` and `facilitation` are the paper's U, D and F; 1, 0, 0 if static. */
export type SynapseColumns = Record<'source' | 'target', Int32Array> &
  Record<'weight' | 'delay' | 'use' | 'depression' | 'facilitation', Float32Array>;

export interface Circuit {
  neurons: Record<'x' | 'y' | 'z', Int32Array> & { inhibitory: Uint8Array; background: Float32Array };
  synapses: SynapseColumns;
  /** Their sources are input channels. */
  inputSynapses: SynapseColumns;
  channels: number;
  timeStep: number;
}

export interface LiquidRun {
  startVoltages: Float32Array;
  spikes: SpikeTrains;
}

export interface LiquidActivity {
  health: 'silent' | 'useful' | 'saturated';
  rate: number;
  /** The share of the neurons that fired at all. */
  activeShare: number;
  /** What to do about it. Empty for a useful liquid. */
  advice: string;
}

export interface SpikeArrival {
  time: number;
  fromInput: boolean;
  source: number;
  /** Its place in `inputSynapses` or `synapses`. */
  synapse: number;
  current: number;
}

/** Why a neuron fired: `voltage` = `unaided` + `excitation` + `inhibition`, gathered from `since` to `time`. */
export interface FiringCause extends Record<'time' | 'since' | 'voltage' | 'unaided', number> {
  excitation: number;
  inhibition: number;
  /** The most exciting first. `share` is of all the excitation, or of all the inhibition. */
  contributions: { arrival: SpikeArrival; voltage: number; share: number }[];
}

/** One neuron's voltage and currents at each time step. */
export interface NeuronProbe extends Record<'voltage' | 'excitation' | 'inhibition', Float32Array> {
  neuron: { x: number; y: number; z: number; inhibitory: boolean; background: number };
  timeStep: number;
  startVoltage: number;
  spikeTimes: Float64Array;
  arrivals: SpikeArrival[];
  /** Present if `spike`, a place in `spikeTimes`, was given. */
  cause?: FiringCause;
}

export type ReservoirKind = 'liquid' | 'echoState' | 'unconnected' | 'filter' | 'filterBank';

export interface ReservoirOptions {
  /** Default 'liquid'. */
  kind?: ReservoirKind;
  /** With a task, what is left out here comes from `task.circuit`. */
  circuit?: CircuitOptions;
  /** Readouts see a random choice of at most this many neurons. Default 540, at most 2,160. */
  readLimit?: number;
}

/** A row for each time: the state, and its average since the input began. */
export interface ReservoirStates {
  state: NumberRows;
  average: NumberRows;
}

/** One of `classes` or, if there are none, a quantity with `dims` columns. */
export interface ReadoutTarget {
  name: string;
  classes?: string[];
  dims?: number;
}

export interface LiquidTrial {
  input: SpikeTrains;
  times: Float64Array | number[];
  /** A row for each time, with the targets' columns one after another. A class is given by its number. */
  answers: Coordinates;
}

/** Made by `liquidTask`, or written by hand. */
export interface LiquidTask {
  targets: ReadoutTarget[];
  training: LiquidTrial[];
  test: LiquidTrial[];
  /** A liquid that suits the task. */
  circuit: CircuitOptions;
  /** Whether averages are collected as well as states. */
  withAverage?: boolean;
}

export interface TrialCounts {
  training?: number;
  test?: number;
  seed?: number;
}

export interface PatternOptions extends TrialCounts {
  segments?: number;
  /** How many each segment chooses from. */
  templates?: number;
  channels?: number;
  segmentLength?: number;
  rate?: number;
  /** The deviation of each spike's time. */
  jitter?: number;
}

/** If no example is `heldOut`, a quarter of each class is. Classes are numbered in the order of their labels. */
export interface LabelledExample {
  label: string;
  heldOut?: boolean;
}
export type GestureExample = LabelledExample & { stroke: Coordinates };
export type WordExample = LabelledExample & { bands: Coordinates };

export interface CollectedStates {
  reservoir: ReservoirOptions;
  targets: ReadoutTarget[];
  training: { states: ReservoirStates; answers: NumberRows };
  test: { states: ReservoirStates; answers: NumberRows };
  activity?: LiquidActivity;
}

export interface ReadoutOptions {
  /** Default 'ridge'. */
  kind?: 'ridge' | 'softmax' | 'pDelta';
  /** Default 'state'. An average is memory outside the reservoir. */
  feature?: keyof ReservoirStates;
  /** Default 20. */
  epochs?: number;
  /** Perceptrons for each output. Default 25. */
  poolSize?: number;
  seed?: number;
}

export interface Readout extends Required<Pick<ReadoutOptions, 'kind' | 'feature'>> {
  target: Required<ReadoutTarget>;
  /** A row for each output or perceptron. */
  weights: NumberRows;
  biases: Float64Array;
  /** The outputs that sums or votes of -1 and 1 stand for. Empty for ridge. */
  low: Float64Array;
  high: Float64Array;
  penalty?: number;
  /** The scores of each epoch. */
  history: { training: number; heldOut: number }[];
  /** On the held-out trials. `confusion` has a row for each true class. */
  score: { measure: 'accuracy' | 'correlation' | 'distance'; value: number; confusion: Int32Array };
}

export interface TwinOptions {
  /** Default 500. */
  duration?: number;
  /** Default 20. */
  rate?: number;
  /** The two inputs are the same from here on. By default they differ throughout. */
  differUntil?: number;
  /** Makes the second input a jittered copy of the first. By default it is unrelated. */
  jitter?: number;
  /** Whether both runs start from the same voltages. Default true. */
  sameStart?: boolean;
  /** Default 20. */
  pairs?: number;
  seed?: number;
}

export interface LiquidApi {
  /** The options with a preset's wiring and strengths. */
  liquidPreset(preset: 'silent' | 'useful' | 'runaway', circuit?: CircuitOptions): Required<CircuitOptions>;
  /** Exports the network: every neuron and synapse. */
  liquidCircuit(circuit?: CircuitOptions): Circuit;
  /** Simulates. `trial` seeds the starting voltages. */
  liquidRun(circuit: CircuitOptions, input: SpikeTrains, trial?: number): LiquidRun;
  /** Tells a silent or saturated liquid from a useful one. */
  liquidActivity(spikes: SpikeTrains): LiquidActivity;
  /** Every channel through the 30 ms filter: a row for each time. */
  liquidFilter(spikes: SpikeTrains, times: ArrayLike<number>): NumberRows;
  /** Replays one neuron of a run. */
  liquidProbe(
    circuit: CircuitOptions,
    input: SpikeTrains,
    run: LiquidRun,
    where: { neuron: number; spike?: number },
  ): NeuronProbe;
  /** A lone neuron, with a static synapse for each channel. */
  liquidNeuron(
    input: SpikeTrains,
    options?: { weights?: number[]; background?: number; inhibitory?: boolean; timeStep?: number },
    spike?: number,
  ): NeuronProbe;

  /** Two or more jittered spike patterns; 'segments' has the defaults of the paper's memory experiment. */
  liquidTask(kind: 'patterns' | 'segments', options?: PatternOptions): LiquidTask;
  /** Seven functions of four changing rates. */
  liquidTask(kind: 'functions', options?: TrialCounts): LiquidTask;
  /** An object's position over 8 x 8 sensors. Train on 'wandering' for an object that will be steered. */
  liquidTask(kind: 'tracking', options?: TrialCounts & { motion?: 'crossing' | 'wandering' }): LiquidTask;
  /** Without `examples` it uses `gestureExamples`. */
  liquidTask(kind: 'gestures', options?: { examples?: GestureExample[]; seed?: number }): LiquidTask;
  liquidTask(kind: 'words', options: { examples: WordExample[]; seed?: number }): LiquidTask;

  /** Runs a reservoir on every trial. */
  liquidCollect(task: LiquidTask, reservoir?: ReservoirOptions): CollectedStates;
  /** A readout for each target, without running the reservoir again. */
  liquidFit(collected: CollectedStates, options?: ReadoutOptions): Readout[];
  /** Collects and fits for the reservoir, and then for the baselines: 'unconnected', 'filter' and 'filterBank'. */
  liquidTrain(
    task: LiquidTask,
    reservoir?: ReservoirOptions,
    options?: ReadoutOptions,
  ): { reservoir: Required<ReservoirOptions>; activity?: LiquidActivity; readouts: Readout[] }[];
  /** What readouts see of a new input. Pass the `reservoir` that training returned. */
  liquidObserve(
    reservoir: ReservoirOptions,
    input: SpikeTrains,
    times: ArrayLike<number>,
    trial?: number,
  ): ReservoirStates;
  /** A row of outputs for each state: a value for each class, of which the largest wins, or the quantity. */
  liquidApply(readout: Readout, states: Coordinates): NumberRows;

  /** The mean distance over time between runs on two inputs, with the first pair of inputs. */
  liquidTwins(
    reservoir?: ReservoirOptions,
    options?: TwinOptions,
  ): Record<'first' | 'second', SpikeTrains> & Record<'times' | 'stateDistance' | 'inputDistance', Float64Array>;
  /** The squared correlation with the input's earlier rate, for the reservoir and then the baselines. */
  liquidMemory(
    reservoir?: ReservoirOptions,
    options?: TrialCounts,
  ): { kind: ReservoirKind; delays: Float64Array; recall: Float64Array; capacity: number }[];
  /** Held-out scores against connection range: a row for each circuit, a column for each target. */
  liquidSweep(
    task: LiquidTask,
    reservoir?: ReservoirOptions,
    options?: { ranges?: number[]; circuits?: number; readout?: ReadoutOptions },
  ): { range: number; scores: NumberRows; means: Float64Array; rate?: number }[];

  /** By default one channel at 20 Hz for 1000 ms. */
  poissonInput(options?: { channels?: number; duration?: number; rate?: number; seed?: number }): SpikeTrains;
  /** The chosen template of each segment, without jitter. The defaults are those of the 'patterns' task. */
  patternInput(options: PatternOptions, choices: number[]): SpikeTrains;
  /** From the x and y of a pointer's stroke. */
  gestureInput(stroke: Coordinates): SpikeTrains;
  /** From `speechBands`. */
  wordInput(bands: Coordinates): SpikeTrains;
  /** The sensors' spikes as an object moves along any path, in cells from 0 to 7. */
  sensorInput(path: { time: number; x: number; y: number }[], seed?: number): SpikeTrains;
  /** Synthetic circles, ticks, triangles and zigzags. */
  gestureExamples(options?: { perClass?: number; seed?: number }): GestureExample[];
  /** Mono samples from -1 to 1, as 16 levels from 0 to 15 for each 20 ms of the word. */
  speechBands(samples: ArrayLike<number>, sampleRate: number): NumberRows;
}
