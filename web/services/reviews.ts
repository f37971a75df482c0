// The browser's side of app/learn/cards/schedule.hpp.
import { DefaultScheduler, type State } from 'ts-fsrs';
import type { Service } from './service.ts';

interface Memory {
  stability: number;
  difficulty: number;
  state: State;
  step: number;
  reviews: number;
  lapses: number;
  last: number;
}

/** Replies with the card's memory and its next interval, in milliseconds, after Again, Hard, Good and Easy. */
const forecastReview: Service<{ now: number; memory: Memory | null }> = async ({ data: { now, memory }, reply }) => {
  const scheduler = await DefaultScheduler({
    version: 'FSRS-6',
    learningSteps: ['5m'],
    relearningSteps: ['5m'],
    maximumInterval: 365,
  });
  const fresh = scheduler.newCard({ now: new Date(now), cardId: 'card' });
  const card = memory
    ? {
        ...fresh,
        stability: memory.stability,
        difficulty: memory.difficulty,
        state: memory.state,
        scheduleStatus: (['new', 'learning', 'review', 'learning'] as const)[memory.state],
        learningStep: memory.step,
        reps: memory.reviews,
        lapses: memory.lapses,
        lastReviewAt: new Date(memory.last),
      }
    : fresh;
  const outcomes = Array.from(scheduler.preview({ card, now: new Date(now) }), ({ card: next }) => ({
    stability: next.stability,
    difficulty: next.difficulty,
    state: next.state,
    step: next.learningStep,
    reviews: next.reps,
    lapses: next.lapses,
    interval: next.dueAt.getTime() - now,
  }));
  reply({ outcomes });
};

export const reviewServices = { forecastReview };
