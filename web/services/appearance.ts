import type { Service } from './service.ts';

/** Gives the parts that the browser paints, such as scroll bars and open menus, the page's colours. */
const theme: Service<{ dark: boolean; colours: Record<string, string> }> = ({ data }) => {
  const { style } = document.documentElement;
  style.colorScheme = data.dark ? 'dark' : 'light';
  for (const [name, colour] of Object.entries(data.colours)) style.setProperty(`--${name}`, colour);
};

const notices: Service = ({ reply }) => {
  reply({ text: document.querySelector('#notices')?.textContent ?? '' });
};

export const appearanceServices = { theme, notices };
