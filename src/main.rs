fn main() -> std::process::ExitCode {
    bunco::run()
}
