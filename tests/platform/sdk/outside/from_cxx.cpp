// A call from each of the dx_ headers links from C++.
#include "ionwake/platform/clock.h"
#include "ionwake/platform/dx/dinput.h"
#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dshow.h"
#include "ionwake/platform/dx/dsound.h"
#include "ionwake/platform/dx/window.h"

int main()
{
    dx_PumpMessages(NULL);
    dx_CoUninitialize();
    return clock_now() < 0 || dx_IDirectInput8_Release(NULL) || dx_IDirectMusicLoader8_Release(NULL) ||
           dx_IGraphBuilder_Release(NULL) || dx_IDirectSound3DBuffer8_Release(NULL);
}
