import { render } from 'lit';
import './desk.css';
import { Desk } from './desk.js';
import { pageView } from './views/page.js';

const desk: Desk = new Desk(() => render(pageView(desk), document.body));

// A new link that is pasted over the old one changes only the fragment.
addEventListener('hashchange', () => location.reload());
document.addEventListener('visibilitychange', () => document.hidden || void desk.refresh());
void desk.refresh();
