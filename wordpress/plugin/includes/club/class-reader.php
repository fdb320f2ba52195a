<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Who is asking: an account, or else a guest, who is known by a key that their browser keeps. */
final class Reader {
	/** 0 for a guest. */
	public int $user_id;
	/** The hash of the key, or empty if none was sent. */
	public string $browser;
	public ?string $profile;
	public ?string $name;

	public function __construct( \WP_REST_Request $request ) {
		$user = wp_get_current_user();
		$key  = $request->get_header( 'Golf-Player' );

		$this->user_id = $user->ID;
		$this->browser = $key ? hash( 'sha256', $key ) : '';
		// Not the ID alone: two WordPresses at one origin share a browser's storage.
		$this->profile = $user->ID ? md5( "$user->ID $user->user_registered" ) : null;
		$this->name    = $user->ID ? account_name( $user ) : null;
	}

	public function owns( object $score ): bool {
		return $this->user_id === $score->user_id && ( $this->user_id || $this->sent( $score ) );
	}

	/** Whether a score came from this browser, under whichever account. */
	public function sent( object $score ): bool {
		return $this->browser && $this->browser === $score->browser;
	}

	public function may_post( Board $board ): bool {
		return $this->user_id || $board->takes_guests;
	}

	public function require_account(): void {
		if ( ! $this->user_id ) {
			throw new Refusal( 401, 'sign-in', 'Nobody is signed in.' );
		}
	}

	/** What a page kept for one reader must not go in under the next. */
	public function require_profile( ?string $profile ): void {
		if ( $profile !== $this->profile ) {
			$this->require_account();
			throw new Refusal( 403, 'profile', 'That belongs to another reader than the one who is signed in.' );
		}
	}
}
