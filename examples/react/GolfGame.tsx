'use client';

import 'golf-solitaire';
import type { GolfSolitaire, GolfSolitaireEventMap as Events } from 'golf-solitaire';
import type {} from 'golf-solitaire/react';
import { useEffect, useRef, useState } from 'react';

export function GolfGame() {
  const ref = useRef<GolfSolitaire>(null);
  const [seed, setSeed] = useState<number>();
  const [status, setStatus] = useState('');

  useEffect(() => {
    const game = ref.current!;
    const onStart = ({ detail }: Events['hole-start']) => setStatus(`Deal ${detail.deal}`);
    const onMove = ({ detail }: Events['score-change']) =>
      setStatus(`Flips left: ${detail.stockLeft}`);
    const onEnd = ({ detail }: Events['hole-complete']) => setStatus(`Strokes: ${detail.strokes}`);

    const listening = new AbortController();
    game.addEventListener('hole-start', onStart, { signal: listening.signal });
    game.addEventListener('score-change', onMove, { signal: listening.signal });
    game.addEventListener('hole-complete', onEnd, { signal: listening.signal });
    // A game that came from the server may have dealt already.
    if (game.state) setStatus(`Deal ${game.state.deal}`);
    return () => listening.abort();
  }, []);

  return (
    <>
      <p>
        <button onClick={() => setSeed(617)}>Play deal 617</button>{' '}
        <button onClick={() => ref.current?.undo()}>Take back</button> <output>{status}</output>
      </p>
      <golf-solitaire
        ref={ref}
        mode="single"
        rule="wrap"
        seed={seed}
        sound="off"
        share-url="https://club.example/golf"
        style={{ '--golf-felt': '#1f5f8b' }}
      />
    </>
  );
}
