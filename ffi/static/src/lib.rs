//! Makes an archive of the C ABI. Test builds unwind, so they take std's panic handler.

#![cfg_attr(panic = "abort", no_std)]

extern crate rocjitsu_capi;

/// No input may panic, so this is a bug of ours. Stop where a debugger can see it.
#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    trap()
}

/// Rust's prebuilt `core` names this function in its unwind tables. Nothing ever unwinds.
#[cfg(panic = "abort")]
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() -> ! {
    trap()
}

#[cfg(panic = "abort")]
fn trap() -> ! {
    // SAFETY: the instruction touches nothing, and raises a signal.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        core::arch::asm!("ud2", options(noreturn, nomem, nostack))
    }
    // SAFETY: as above.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        core::arch::asm!("udf #0", options(noreturn, nomem, nostack))
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    loop {
        core::hint::spin_loop();
    }
}
