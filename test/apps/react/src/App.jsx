import { Trans, useTranslation } from 'react-i18next';
import { Button } from './Button';
import { Card } from './Card';
import { links, plans } from './data';

export function App() {
  const { t } = useTranslation();
  return (
    <main>
      <img src="/dish.svg" alt="Logo" />
      <nav>
        {links.map((link) => (
          <a key={link.href} href={link.href}>
            {link.label}
          </a>
        ))}
      </nav>
      <section className="hero">
        <h1>{t('title')}</h1>
        <p>
          {t('lead')} <strong>{t('boats')}</strong>
        </p>
        <p>{t('note')}</p>
        <p>{t('terms')}</p>
        <Button>{t('book')}</Button>
        <Button>{t('tour')}</Button>
      </section>
      <div className="plans">
        {plans.map((plan) => (
          <Card key={plan.name} plan={plan}>
            <p>{plan.price}</p>
          </Card>
        ))}
      </div>
      <input placeholder={t('email')} />
      <footer>
        <Trans i18nKey="help" components={{ crew: <a href="/crew" /> }} />
      </footer>
    </main>
  );
}
