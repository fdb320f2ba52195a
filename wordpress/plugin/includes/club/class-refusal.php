<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Why a request was not met. The message is in English: the elements word the reason themselves. */
final class Refusal extends \Exception {
	public int $status;
	public string $reason;
	public array $headers;

	public function __construct( int $status, string $reason, string $message, array $headers = array() ) {
		parent::__construct( $message );
		$this->status  = $status;
		$this->reason  = $reason;
		$this->headers = $headers;
	}
}
