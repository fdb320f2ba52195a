// Host pages made with React libraries. Each is drawn by `show(name)`, and has a game of deal 2.
import { FocusTrap, MantineProvider, Menu, Modal } from '@mantine/core';
import ClickAwayListener from '@mui/material/ClickAwayListener';
import * as Dialog from '@radix-ui/react-dialog';
import { cloneElement, createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';

const game = h('golf-solitaire', { seed: 2, disable: 'tips', style: { width: 380, height: 420 } });

const HOSTS = {
  'a Radix Dialog': ({ isOpen, close }) =>
    h(
      Dialog.Root,
      { open: isOpen, onOpenChange: close },
      h(
        Dialog.Portal,
        null,
        h(Dialog.Overlay),
        h(
          Dialog.Content,
          { 'aria-describedby': undefined },
          h(Dialog.Title, null, 'Take a break'),
          h(Dialog.Close, null, 'Leave'),
          game,
        ),
      ),
    ),

  'a Mantine Modal': ({ isOpen, close, propsFor }) =>
    h(
      Modal,
      {
        opened: isOpen,
        onClose: close,
        closeButtonProps: { 'aria-label': 'Leave' },
        transitionProps: { duration: 0 },
        ...propsFor?.(close),
      },
      game,
    ),

  'a Mantine FocusTrap with the documented tabindex': () =>
    h(
      FocusTrap,
      null,
      h('div', null, h('button', null, 'Leave'), cloneElement(game, { tabIndex: 0 })),
    ),

  'Mantine’s menu': ({ isOpen, close }) => [
    game,
    h(
      Menu,
      { opened: isOpen, onClose: close, transitionProps: { duration: 0 } },
      h(Menu.Target, null, h('button', null, 'Club')),
      h(Menu.Dropdown, null, h(Menu.Item, null, 'Fixtures')),
    ),
  ],

  'MUI’s click-away': ({ isOpen, close }) => [
    game,
    isOpen && h(ClickAwayListener, { onClickAway: close }, h('p', null, 'Fixtures')),
  ],
};

function Page({ name, propsFor }) {
  const [isOpen, setOpen] = useState(true);
  window.isOpen = isOpen;
  window.reopen = () => setOpen(true);
  return h(HOSTS[name], { isOpen, close: () => setOpen(false), propsFor });
}

window.show = (name, propsFor) =>
  createRoot(document.querySelector('main')).render(
    h(MantineProvider, null, h(Page, { name, propsFor })),
  );
