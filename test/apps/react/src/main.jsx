import { QueryClient } from '@tanstack/react-query';
import { ReactQueryDevtools } from '@tanstack/react-query-devtools';
import i18next from 'i18next';
import { createRoot } from 'react-dom/client';
import { initReactI18next } from 'react-i18next';
import { App } from './App';
import { words } from './data';
import './style.css';

const translation = { ...words, help: 'Ask <crew>the crew</crew>' };
await i18next.use(initReactI18next).init({ lng: 'en', resources: { en: { translation } } });
createRoot(document.getElementById('app')).render(
  <>
    <App />
    <ReactQueryDevtools client={new QueryClient()} />
  </>,
);
