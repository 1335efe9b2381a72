import { Footer } from './footer';
import { Notice } from './notice';
import { Sidebar } from './sidebar/sidebar';
import { Stage } from './stage/stage';
import { showsSidebar } from './state/preferences';
import { status } from './state/received';
import { Toolbar } from './toolbar';

export function App() {
  return (
    <div class="app" data-state={status.value.state}>
      <Toolbar />
      <main>
        <Notice />
        <Stage />
        <Footer />
      </main>
      {showsSidebar.value && <Sidebar />}
    </div>
  );
}
