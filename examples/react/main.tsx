import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { GolfGame } from './GolfGame.js';

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <h1>Golf Solitaire in React</h1>
    <GolfGame />
  </StrictMode>,
);
