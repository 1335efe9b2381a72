import { ElementBar } from './bars/element-bar';
import { Footer } from './bars/footer';
import { Notice } from './bars/notice';
import { Toolbar } from './bars/toolbar';
import { toast } from './base/toast';
import { Sidebar } from './sidebar/sidebar';
import { Card } from './stage/card';
import { Stage } from './stage/stage';
import { showsDetails } from './state/preferences';
import { status } from './state/received';

export function App() {
  return (
    <div class="app" data-state={status.value.state}>
      <Toolbar />
      <main>
        <Notice />
        <Stage />
        <div class="floating">
          <p class="toast" aria-live="polite">
            {toast.value}
          </p>
          <ElementBar />
        </div>
        <Footer />
      </main>
      {showsDetails.value && <Sidebar />}
      <Card />
    </div>
  );
}
