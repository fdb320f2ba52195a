import 'golf-solitaire';
import type { GolfSolitaire } from 'golf-solitaire';
import type {} from 'golf-solitaire/react';
import { useRef, useState } from 'react';

export function GolfGame() {
  const game = useRef<GolfSolitaire>(null);
  const [seed, setSeed] = useState<number>();
  const [status, setStatus] = useState('');

  return (
    <>
      <p>
        <button onClick={() => setSeed(617)}>Play deal 617</button>{' '}
        <button onClick={() => game.current?.undo()}>Take back</button> <output>{status}</output>
      </p>
      <golf-solitaire
        ref={game}
        mode="single"
        rule="wrap"
        seed={seed}
        sound={false}
        onhole-start={({ detail }) => setStatus(`Deal ${detail.deal}`)}
        onscore-change={({ detail }) => setStatus(`Flips left: ${detail.stockLeft}`)}
        onhole-complete={({ detail }) => setStatus(`Strokes: ${detail.strokes}`)}
      />
    </>
  );
}
