import { memo } from 'react';
import { useTranslation } from 'react-i18next';

export const Card = memo(function Card({ plan, children }) {
  const { t } = useTranslation();
  return (
    <article>
      <img src={plan.picture} alt={`${plan.name} dish`} />
      <h3>{plan.name}</h3>
      {plan.popular && <div>{t('popular')}</div>}
      {children}
    </article>
  );
});
