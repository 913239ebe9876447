//! Writes `engine.js` and `engine_bg.wasm`: a module's glue as a plain script, and the module to match.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &std::env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: queens-bind MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").no_modules(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.typescript(false).omit_default_module_path(true).generate(folder)?)
}
