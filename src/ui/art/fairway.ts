// The hole as golf, along the foot of the table: each chain is one shot, as long as the chain.
import { html, noChange, type ElementPart, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { TABLE_CARDS } from '../../engine/deal.js';
import { playableColumns, type Position } from '../../engine/position.js';
import { animate } from '../effects/animate.js';
import { flag } from './course.js';

/** Points on a flight's curve. */
const STEPS = [...Array(21).keys()].map((step) => step / 20);
/** The part of a shot's time that is spent in the air. The rest is one small bounce. */
const CARRY = 0.75;
const TRAIL_LAG_MS = 28;

/** How far it is from the tee, in percent. With one card left, the ball is still clear of the cup. */
const distanceAt = (cardsLeft: number): number =>
  cardsLeft ? 95 * (1 - cardsLeft / TABLE_CARDS) : 100;

/** The ball waits while a chain can still grow, and is struck when the chain ends. */
const cardsLeftAtBall = (position: Position): number =>
  position.cardsLeft + (playableColumns(position).length ? position.chain : 0);

const arc = (part: number): number => 4 * part * (1 - part);

function heightAt(time: number): number {
  return time < CARRY ? arc(time / CARRY) : arc((time - CARRY) / (1 - CARRY)) / 10;
}

/** Each layer is as wide as the fairway, so a flight is in percent and nothing is measured. */
function strike(layers: HTMLElement[], from: number, to: number): Animation[] {
  const cards = from - to;
  const [start, end] = [from, to].map(distanceAt);
  const peak = Math.min(cards * cards * 3 + cards * 6, 230);
  const transform = STEPS.map((time) => {
    const height = peak * heightAt(time);
    // It looks larger as it rises.
    return `translate(${(start - end) * (1 - time) ** 1.5}%,${-height}px) scale(${1 + height / 300})`;
  });
  const duration = Math.min(300 + cards * 70, 800);
  // The longer the shot, the more of the trail follows the ball.
  return layers.slice(0, cards).flatMap((layer, index) => {
    const opacity = index ? [0.7 - index / 10, 0.7 - index / 10, 0] : [1, 1];
    return animate(layer, { transform, opacity }, { duration, delay: index * TRAIL_LAG_MS }) ?? [];
  });
}

/** Puts the ball where it lies, and then shows it getting there, so the game never waits for it. */
class Shots extends Directive {
  #last?: Position;
  #flights: Animation[] = [];

  render(position: Position): unknown {
    this.#last = position;
    return noChange;
  }

  override update({ element }: ElementPart, [position]: [Position]): unknown {
    const last = this.#last;
    if (position === last) return noChange;
    const [aim, ...layers] = [...element.querySelectorAll<HTMLElement>('.aim, .lie')];
    const lie = cardsLeftAtBall(position);
    const from = last && cardsLeftAtBall(last);
    aim.style.inset = `0 ${100 - distanceAt(position.cardsLeft)}% 0 ${distanceAt(lie)}%`;
    aim.hidden = lie === position.cardsLeft;
    if (lie !== from) {
      for (const flight of this.#flights.splice(0)) flight.cancel();
      for (const layer of layers) layer.style.left = `${distanceAt(lie)}%`;
      if (from && from > lie && last.deal === position.deal)
        this.#flights = strike(layers, from, lie);
    }
    return this.render(position);
  }
}

const shots = directive(Shots);

/** The first `.lie` is the ball, and the rest are its trail. */
export const fairway = (position: Position, label: string): TemplateResult =>
  html`<div class="fairway" aria-hidden="true">
    <div class="ground">${flag(label)}</div>
    <div class="air" ${shots(position)}>
      <i class="aim"></i><i class="lie"></i><i class="lie"></i><i class="lie"></i><i class="lie"></i
      ><i class="lie"></i><i class="lie"></i>
    </div>
  </div>`;
